/* Prints the answer to each request that it is given, for trying the library from a shell:
 *
 *   ./ask '{"call": "new_level", "preset": "tilt", "seed": "1"}' */

#include <stdio.h>

#include "slidegen.h"

int main(int argc, char **argv) {
  for (int index = 1; index < argc; index++) {
    char *answer = slidegen_call(argv[index]);
    fputs(answer, stdout);
    slidegen_free(answer);
  }
  return 0;
}
