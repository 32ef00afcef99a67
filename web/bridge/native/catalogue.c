/* Prints site/catalogue.js. It runs when the page is built, so that the examples don't wait for the solver.
 */
#include "base/catalogue.h"

#include <stdio.h>

static void print_field(const char *key, const char *text) {
    if (!text)
        return;
    printf(" %s: \"", key);
    for (; *text; text++)
        printf(*text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    printf("\",");
}

int main(void) {
    puts("export default [");
    for (size_t i = 0; i < EXAMPLE_RULE_COUNT; i++) {
        printf("  {");
        print_field("rule", example_rules[i].rule);
        print_field("description", example_rules[i].description);
        print_field("piles", example_rules[i].piles);
        puts(" },");
    }
    puts("];");
    return fflush(stdout) != 0;
}
