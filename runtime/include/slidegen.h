/* slidegen inside a game: hints, rules and new levels. Link with slidegen_runtime.
 * docs/runtime.md describes the requests and their answers. */

#ifndef SLIDEGEN_H
#define SLIDEGEN_H

#ifdef __cplusplus
extern "C" {
#endif

/* Answers a request. Both are JSON in UTF-8, and anything wrong gives {"error": "the cause"}.
 * The answer is never null, and is the caller's until slidegen_free. Any number of threads may
 * call at once, and no answer depends on an earlier request. */
char *slidegen_call(const char *request);

/* Frees an answer. Null is ignored. */
void slidegen_free(char *answer);

#ifdef __cplusplus
}
#endif

#endif
