#include "support/tree.h"

/* Each # becomes a number from 1 to `largest`. */
static void put_drawn(Input *input, const char *pattern, uint32_t largest, Buffer *text) {
    for (const char *at = pattern; *at; at++)
        if (*at == '#')
            put_word(text, draw(input, 1, largest));
        else
            put_char(text, *at);
}

void draw_greedy_reach(Input *input, Buffer *text) {
    static const char *const reaches[] = {"last",           "#*last",      "last*#+#",        "last+#",
                                          "(#+2)*last/3+1", "3*last/2",    "min(#*last,#+#)", "last/#+#",
                                          "isqrt(last)+#",  "max(#,last)", "max(#*last-#,1)", "last/3*3*#+#"};
    put_drawn(input, PICK(input, reaches), 6, text);
}

static void draw_greedy_rule(Input *input, Buffer *text) {
    static const char *const openings[] = {"last==0: 1..n-1; else: ", "last<1: any except n; last>0: ",
                                           "last==0: 1..#; else: ",   "last==0: #,#,#,#; else: ",
                                           "last==0: odd; else: ",    "turn==1: 1..n-1; else: ",
                                           "turn<=2: 1..#; else: ",   "turn%2==1: #; else: ",
                                           "last<=1: 1..#; else: ",   "last==0: 1..n/2; n%7==0: 1; else: "};
    static const char *const spellings[] = {"1..%s",         "any upto %s",         "1..n where take <= %s",
                                            "1..min(n,%s)",  "any where take < %s", "2..%s",
                                            "1..%s except n"};
    Buffer reach = {0};
    draw_greedy_reach(input, &reach);
    put_drawn(input, PICK(input, openings), 9, text);
    put_format(text, PICK(input, spellings), buffer_text(&reach));
    buffer_free(&reach);
}

void draw_bounded_history(Input *input, Buffer *text) {
    static const char *const rules[] = {"1..#+1 except last",
                                        "#,#,#,7 except last,#-last",
                                        "turn%2==1: #,#; else: #,#",
                                        "turn%3==0: #,#; turn<#: #; else: 1..#",
                                        "1..turn%#+1",
                                        "1..min(turn,#)",
                                        "(n+turn)%#==0: 1,#; else: 2,#",
                                        "1..(turn*last+turn%2)%#+1",
                                        "1..max(#-turn,1),#",
                                        "1..#+2 where (take+last)%2==1",
                                        "last==0: 1..#; else: last-1..last+1 upto #+2",
                                        "n%3==0: #,# except last; n<#: 1; else: 1..#+1 except last",
                                        "turn%2==0 and last%2==0: #,#; else: 1..#+1 except last",
                                        "(n+last)%#==0: 1,#; else: 2,#",
                                        "turn in {2,#+2..8}: #; else: 1,#",
                                        "1..min(2*last+1,#+2)",
                                        "last>6: 1..last; else: 1..#+1 upto 6 except last"};
    put_drawn(input, PICK(input, rules), 6, text);
}

void draw_history_rule(Input *input, Buffer *text) {
    static const char *const others[] = {"1..turn",
                                         "turn..turn+#",
                                         "last+1..last+#",
                                         "any except last",
                                         "primes,1 except last",
                                         "1,to n/2 where turn%#==0",
                                         "last==0: 1..n-1; else: last/d for d in 1..last where last%d==0",
                                         "last==0: 1..#; else: last*k",
                                         "(turn+last)%2==0: 1,#; else: #,#",
                                         "last==0: 1..n-1; else: 1..#+#-last",
                                         "fibonacci-nim",
                                         "fibonacci-nim(#+#-1)"};
    const uint32_t kind = draw(input, 0, 2);
    if (kind == 0)
        put_drawn(input, PICK(input, others), 6, text);
    else
        (kind == 1 ? draw_greedy_rule : draw_bounded_history)(input, text);
}
