// Runs the kernel natively, for the sanitizers. Each line of input is a budget of nodes, a cap in
// megabytes and the bytes of a request; each line of output a verdict, nodes and an answer.
#include <stdio.h>
#include <stdlib.h>

#include "kernel.h"

int main(void) {
  static char line[8 * MOST_BYTES];
  Exchange *shared = exchange();
  while (fgets(line, sizeof line, stdin)) {
    char *rest;
    shared->nodes = strtod(line, &rest);
    shared->megabytes = (u32)strtol(rest, &rest, 10);
    for (shared->length = 0; *rest == ' '; shared->length++) {
      shared->bytes[shared->length] = (u8)strtol(rest, &rest, 10);
    }
    search();
    printf("%u %.0f", shared->verdict, shared->nodes);
    for (u32 place = 0; place < shared->length; place++) printf(" %d", shared->bytes[place]);
    printf("\n");
  }
}
