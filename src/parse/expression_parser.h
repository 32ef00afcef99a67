/* The grammar of expressions. `*tree` starts as NULL, and is the caller's to free, on failure too. */
#pragma once

#include "parse/parser.h"

/* Each stops at the first token that isn't its own. */
Status parse_number(Parser *parser, Expr **tree);
Status parse_condition(Parser *parser, Expr **tree);

/* The same within brackets, which count towards the limit on nesting; and one operand of a product. */
Status parse_inner(Parser *parser, bool is_condition, Expr **tree);
Status parse_factor(Parser *parser, Expr **tree);

/* Whole texts: a constant, and a condition on n and on the game. */
Status parse_constant(Context *context, const Parameters *parameters, const char *text, mpz_ptr value);
Status parse_claim(Context *context, const Parameters *parameters, const char *text, Expr **claim);

/* A whole number, and a whole condition, over parameters alone. */
Status parse_expression(Context *context, const Parameters *parameters, const char *text, Expr **tree);
Status parse_domain(Context *context, const Parameters *parameters, const char *text, Expr **domain);
