/* What the page can ask. Each adds its keys to the reply, as site/types.d.ts lists them. */
#pragma once

#include "question.h"

void reply_with_reading(Question *question);
void reply_with_answer(Question *question);
void reply_with_pattern(Question *question);
void reply_with_proof(Question *question);
void reply_with_verdict(Question *question);
void reply_with_match(Question *question);
