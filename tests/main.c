/* Runs the suite that the argument names, or all of them. */
#include <sys/wait.h>
#include <unistd.h>

#include "suites.h"

static void read_all(FILE *file, Buffer *text) {
    rewind(file);
    for (size_t count; (count = fread(buffer_room(text, 4096), 1, 4096, file));)
        text->length += count;
    ck_assert_int_eq(fclose(file), 0);
}

void expect_output(const char *command, const char *expected) {
    FILE *const files[2] = {tmpfile(), tmpfile()};
    ck_assert(files[0] && files[1]);
    const pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "r", stdin) && dup2(fileno(files[0]), STDOUT_FILENO) >= 0 &&
            dup2(fileno(files[1]), STDERR_FILENO) >= 0)
            execlp("bash", "bash", "-c", command, NULL);
        _exit(127);
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    Buffer output = {0};
    Buffer errors = {0};
    read_all(files[0], &output);
    read_all(files[1], &errors);
    ck_assert_msg(status == 0 && strcmp(buffer_text(&output), expected) == 0 && errors.length == 0,
                  "%s\nexit %d\n%.1500s\n%.1500s", command, WEXITSTATUS(status), buffer_text(&output),
                  buffer_text(&errors));
    buffer_free(&output);
    buffer_free(&errors);
}

int main(int count, char **words) {
#define LIST_SUITE(name) {#name, add_##name##_tests},
    static const struct {
        const char *name;
        void (*add)(TCase *tests);
    } suites[] = {SUITES(LIST_SUITE)};
    Buffer path = {0};
    put_format(&path, "%s:%s", COMMAND_DIRECTORY, getenv("PATH"));
    setenv("PATH", buffer_text(&path), 1);
    buffer_free(&path);

    SRunner *const runner = srunner_create(NULL);
    for (size_t i = 0; i < COUNT_OF(suites); i++) {
        if (count > 1 && strcmp(words[1], suites[i].name) != 0)
            continue;
        Suite *const suite = suite_create(suites[i].name);
        TCase *const tests = tcase_create(suites[i].name);
        tcase_set_timeout(tests, 600); /* against hangs; speed is the benchmark's business */
        suites[i].add(tests);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
