/* Makes the day's level, makes a wrong move in it, takes a hint and wins.
 *
 *   cargo build --release -p slidegen-runtime
 *   cc runtime/c/example.c -I runtime/include target/release/libslidegen_runtime.a -lm -o example
 *
 * A game would read the answers with its own JSON library. This only cuts out what it needs. */

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "slidegen.h"

enum { LONG = 16384, SHORT = 1024 };

/* The answer to a request that is written as for printf. It is for slidegen_free. */
static char *call(const char *format, ...) {
  char request[2 * LONG];
  va_list values;
  va_start(values, format);
  vsnprintf(request, sizeof request, format, values);
  va_end(values);
  char *answer = slidegen_call(request);
  if (strstr(answer, "{\"error\":") == answer) {
    fprintf(stderr, "%s\n", answer);
    exit(EXIT_FAILURE);
  }
  return answer;
}

/* Copies what lies in `text` after `start`, and before the next `end`. */
static void cut(char *copy, size_t size, const char *text, const char *start, const char *end) {
  const char *from = strstr(text, start);
  const char *to = from ? strstr(from + strlen(start), end) : NULL;
  if (!to) {
    fprintf(stderr, "there is no %s in %s\n", start, text);
    exit(EXIT_FAILURE);
  }
  from += strlen(start);
  snprintf(copy, size, "%.*s", (int)(to - from), from);
}

/* The first move in `text`, as in "a R". */
static void words(char *move, size_t size, const char *text) {
  char piece[16], path[16];
  cut(piece, sizeof piece, text, "{\"piece\":\"", "\"");
  cut(path, sizeof path, text, "\"path\":\"", "\"");
  snprintf(move, size, "%s %s", piece, path);
}

int main(int argc, char **argv) {
  char today[16], level[LONG], id[32], par[16], legal[SHORT];
  time_t now = time(NULL);
  strftime(today, sizeof today, "%Y-%m-%d", gmtime(&now));
  const char *date = argc > 1 ? argv[1] : today;

  /* One seed and generator version give everyone the same level. A pack has one level a line. */
  const char *recipe = "count = 1\\npar = 12\\nempty = 7";
  char *answer =
      call("{\"call\": \"generate\", \"recipe\": \"%s\", \"seed\": \"%s\"}", recipe, date);
  cut(level, sizeof level, answer, "\"levels\": [\n", "\n");
  slidegen_free(answer);
  cut(id, sizeof id, level, "\"id\":\"", "\"");
  cut(par, sizeof par, level, "\"par\":", ",");
  printf("The level of %s is %s, with par %s\n", date, id, par);

  answer = call("{\"call\": \"play\", \"level\": %s}", level);
  cut(legal, sizeof legal, answer, "\"legal\":[", "]");
  slidegen_free(answer);
  for (const char *next = strchr(legal, '{'); next; next = strchr(next + 1, '{')) {
    char move[64], rest[SHORT], to_go[16], count[16], wrong[32], right[32];
    snprintf(move, sizeof move, "%.*s", (int)strcspn(next, "}") + 1, next);
    answer = call("{\"call\": \"hint\", \"level\": %s, \"after\": [%s]}", level, move);
    cut(rest, sizeof rest, answer, "\"moves\":[", "]");
    cut(to_go, sizeof to_go, answer, "\"to_go\":", ",");
    slidegen_free(answer);
    /* After a right move, fewer than par are left. */
    if (atoi(to_go) < atoi(par)) continue;
    words(wrong, sizeof wrong, move);
    words(right, sizeof right, rest);
    printf("%s is wrong. The hint is %s, with %s to go\n", wrong, right, to_go);

    answer = call("{\"call\": \"play\", \"level\": %s, \"moves\": [%s, %s]}", level, move, rest);
    cut(count, sizeof count, answer, "\"count\":", ",");
    printf("%s in %s moves\n", strstr(answer, "\"won\":true") ? "Won" : "Not won", count);
    slidegen_free(answer);
    break;
  }
  return EXIT_SUCCESS;
}
