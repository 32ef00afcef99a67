/* Tables that are made a block of piles at a time, against those that are made pile by pile. */
#include "support/blocks.h"

#include "support/far.h"

enum { PLAIN_STEPS = 1 << 18, MOST_PILES = 2500 };

/* Some have a fault, or a number that is too large for a word, at a few piles. */
static void draw_awkward_rule(Input *input, Buffer *text) {
    static const char *const rules[] = {"1,9000/(n-%u)",
                                        "1..9 where (n-%u)/(n%%500-take)>0",
                                        "1..9 where take==n%%10 or %u/(n%%10-take)>90",
                                        "2,if(n%%7==0,3,%u/(n%%7))",
                                        "1000/(n-%u)<0: 1,2; else: divisors",
                                        "divisors except %u/(n-700)",
                                        "1,2^(n%%70)%%%u",
                                        "3,(0-2)^(n%%9)+%u/100",
                                        "1,to (n-%u)*2^(n%%60)",
                                        "d/2^30 for d in {n*2^21,2^30+%u*n}",
                                        "1,to (0-2)^63+n%%2*%u",
                                        "1,isqrt(%u*9-n)",
                                        "divisors,n%%%u,60..70 except digits",
                                        "1..20,to n%%%u..n%%9+20 except divisors",
                                        "1..25,40..65,70..99,n/%u",
                                        "n%%%u>3: to divisors where n%%5>0; else: d+64 for d in divisors",
                                        "n%%5..n/3+%u where n%%take==0 and take!=4",
                                        "n/d for d in 2..n-%u where n%%d==0",
                                        "1,d+9 for d in min(2,%u-n)..30 where n%%d==0",
                                        "to 1..%u where n%%take==0",
                                        "1..40 where n%%take==%u%%2 or take==7",
                                        "1..40 where n%%take==%u%%2",
                                        "d+1 for d in 1..%u/20 where n%%take==0",
                                        "to digits,1 where isprime(n-%u)"};
    put_format(text, PICK(input, rules), draw(input, 300, 900));
}

void fuzz_blocks(Input *input) {
    Buffer text = {0};
    const uint32_t kind = draw(input, 0, 7);
    if (kind < 2)
        (kind ? draw_far_rule : draw_awkward_rule)(input, &text);
    else
        draw_subtraction_rule(input, WITH_CLAUSES | WITH_PILE | (kind < 4 ? WITH_NAMED_SETS : WITH_PHRASES),
                              90, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    counted("a table is made by blocks",
            assert_blocks_match(input, &subject, question, MOST_PILES, PLAIN_STEPS));
    counted("a far block is listed",
            assert_block_listed(&subject, 100 + draw_size(input, 1 << 29), draw(input, 1, 70), PLAIN_STEPS));
    subject_close(&subject);
    buffer_free(&text);
}
