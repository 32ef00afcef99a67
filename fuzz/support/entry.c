/* libFuzzer's way into the harness that the build names. */
#include "support/harness.h"

#ifndef HARNESS
#define HARNESS fuzz_closed_forms
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    HARNESS(&(Input){bytes, size});
    return 0;
}
