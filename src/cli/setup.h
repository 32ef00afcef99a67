/* From arguments to the library's objects. Each function fails the command on bad input. */
#pragma once

#include "cli/input/file.h"
#include "cli/options.h"

/* With no parameters, and the default budget. */
takeaway_context *plain_context(void);

/* With the budget that the options give. */
takeaway_context *open_context(const Arguments *arguments);

static inline takeaway_convention convention_of(const Arguments *arguments) {
    return has(arguments, OPTION_MISERE) ? TAKEAWAY_MISERE : TAKEAWAY_NORMAL;
}

/* Of verify; NULL if it has none. */
static inline const char *claim_of(const Arguments *arguments) {
    return arguments->operand_count > 1 ? arguments->operands[1] : NULL;
}

/* Of the first operand. */
takeaway_game *open_game(takeaway_context *context, const Arguments *arguments);

/* The --piles of analyze or verify; 0 without it. */
size_t piles_to_prove(const Arguments *arguments);

/* Whether analyze or table gives nim-values, as it does unless they are unwanted or there are none. */
static inline bool shows_values(const Arguments *arguments, const takeaway_game *game) {
    return !has(arguments, OPTION_OUTCOMES) && takeaway_game_trait(game, TAKEAWAY_HAS_NIM_VALUES);
}

/* An expression that isn't negative. `name` is the argument's, for messages. */
void evaluate_natural(takeaway_context *context, const char *name, const char *text, mpz_ptr number);

/* The same for an option's value, which may use no parameter. Gives `number`, or NULL without the option. */
mpz_srcptr read_option(const Arguments *arguments, OptionId option, mpz_ptr number);

/* An option's value from 1 to `most`, or `otherwise` if it has none. */
uint64_t read_count(const Arguments *arguments, OptionId option, uint64_t most, uint64_t otherwise);

unsigned thread_count(const Arguments *arguments);
size_t memory_limit(const Arguments *arguments);
double time_limit(const Arguments *arguments); /* as takeaway_set_timeout() takes it */

/* --input's file, or standard input. */
InputFile open_input(const Arguments *arguments);
