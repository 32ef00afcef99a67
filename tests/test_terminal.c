/* What needs a terminal: play, colour, the progress line and Ctrl-C. */
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "suites.h"

typedef struct {
    int master;
    pid_t child;
    Buffer screen;
    size_t seen;
} Terminal;

static Terminal start(const char *command) {
    Terminal terminal = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    ck_assert(terminal.master >= 0 && grantpt(terminal.master) == 0 && unlockpt(terminal.master) == 0);
    terminal.child = fork();
    if (terminal.child == 0) {
        setsid();
        const int slave = open(ptsname(terminal.master), O_RDWR);
        for (int file = 0; file < 3; file++)
            dup2(slave, file);
        close(terminal.master);
        (void)signal(SIGINT, SIG_DFL);
        setenv("TERM", "xterm", 1);
        unsetenv("NO_COLOR");
        execlp("bash", "bash", "-c", command, NULL);
        _exit(127);
    }
    return terminal;
}

static bool read_more(Terminal *terminal) {
    const ssize_t count = read(terminal->master, buffer_room(&terminal->screen, 4096), 4096);
    terminal->screen.length += count > 0 ? (size_t)count : 0;
    return count > 0;
}

static void await(Terminal *terminal, const char *text) {
    const char *found;
    while (!(found = strstr(buffer_text(&terminal->screen) + terminal->seen, text)))
        ck_assert_msg(read_more(terminal), "no '%s' in:\n%.1500s", text, buffer_text(&terminal->screen));
    terminal->seen = (size_t)(found - terminal->screen.bytes) + strlen(text);
}

static void type(const Terminal *terminal, const char *keys) {
    ck_assert_int_eq(write(terminal->master, keys, strlen(keys)), strlen(keys));
}

static int wait_for_end(Terminal *terminal) {
    int status;
    while (read_more(terminal))
        continue;
    ck_assert_int_eq(waitpid(terminal->child, &status, 0), terminal->child);
    buffer_free(&terminal->screen);
    return status;
}

/* A command, then in turn what must appear and what is typed. */
static const char *const dialogues[][12] = {
    {"takeaway play 1..3 6", "Pile: 6", "4\n", "doesn't allow taking 4", "hint\n", "Hint: take 2.", "2\n",
     "I take 1.", "3\n", "you win"},
    {"takeaway play kayles 3 --start solver", "I take 1, splitting off 1.", "1\n", "say which pile",
     "2 from 2\n", "pile 2 has only 1", "take 1 from pile 2\n", "I win"},
    {"takeaway play wythoff 2 2", "Your move: ", "what\n", "'1 from both'", "2 from both\n", "you win"},
    {"takeaway play fibonacci-nim 5", "Your move: ", "5\n", "whole pile", "1\n", "I take 1.", "3\n",
     "at most 2", "\004", "unfinished"},
    {"takeaway play grundys-game 4 --misere", "Your move: ", "split 2\n", "unequal", "split 3\n",
     "You have no move, so you win"},
    {"set -m; takeaway analyze; bg; wait %1; echo status $(kill -l $?); fg", "", "1\n", "nim-values", "\032",
     "status TTIN", "2\n", "rule: 2", "\004"},
    {"takeaway table 1 0..1 --grid", "\033[1;31m[0]\033[0m 1"},
    {"NO_COLOR=1 takeaway table 1 0..1 --grid", "|[0] 1"},
};

START_TEST(converses) {
    Terminal terminal = start(dialogues[_i][0]);
    for (size_t step = 1; dialogues[_i][step]; step++)
        (step % 2 ? await(&terminal, dialogues[_i][step]) : type(&terminal, dialogues[_i][step]));
    ck_assert_int_eq(wait_for_end(&terminal), 0);
}
END_TEST

static const char *const endless[][2] = {
    {"exec takeaway solve officers 10^150", " piles, "},
    {"exec takeaway count squares 0..7*10^9 --threads 1", " left"},
    {"exec takeaway analyze 1,a --for a=1..10^9 >/dev/null", " rules, "}};

START_TEST(shows_progress_until_interrupted) {
    Terminal terminal = start(endless[_i][0]);
    await(&terminal, endless[_i][1]);
    type(&terminal, "\003");
    const int status = wait_for_end(&terminal);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
}
END_TEST

START_TEST(sends_a_dumb_terminal_no_escapes) {
    Terminal terminal =
        start("export TERM=dumb; takeaway table 1 0..1 --grid; takeaway solve officers 10^150 --timeout 1.5");
    await(&terminal, "timeout");
    ck_assert_ptr_null(strchr(buffer_text(&terminal.screen), '\033'));
    ck_assert_int_eq(WEXITSTATUS(wait_for_end(&terminal)), 3);
}
END_TEST

void add_terminal_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, converses, dialogues);
    ADD_TABLE_TEST(tests, shows_progress_until_interrupted, endless);
    tcase_add_test(tests, sends_a_dumb_terminal_no_escapes);
}
