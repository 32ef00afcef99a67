/* Which way a number goes as a loop goes on, and so when the loop may stop. */
#pragma once

#include "explain/program/writer.h"

/* How a number changes as one leaf grows. It may also stay as it is for a while. */
typedef enum { STAYS, RISES, FALLS, WANDERS } Course;

/* The leaf is an index, a member or a variable. To be sure of the course, this may add a statement that
 * refuses some values of the parameters. */
Course course_of(Program *program, const Expr *tree, const Expr *leaf);
