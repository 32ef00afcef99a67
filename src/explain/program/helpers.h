/* The arithmetic that programs call. In C a number of any size is a string of digits. */
#pragma once

#include "explain/program/writer.h"

/* Each comes after those that it calls. */
typedef enum {
    HELPER_LONG_INTEGERS, /* lets Python read and print them */
    HELPER_BELOW,
    HELPER_RESIDUE,
    HELPER_NEW_NUMBER,
    HELPER_TRIMMED,
    HELPER_NUMERAL,
    HELPER_SUBTRACT,
    HELPER_MINUS,
    HELPER_TIMES,
    HELPER_DIVIDE,
    HELPER_OVER,
    HELPER_MODULO,
    HELPER_LARGER,
    HELPER_CONVERT,
    HELPER_COUNT,
} Helper;

/* A program in C keeps only so many of its latest results. */
enum { KEPT_NUMBERS = 64 };

/* Has the program define it, if its language needs that. */
void use_helper(Program *program, Helper helper);

/* The program's imports, and each helper that it uses. */
void write_helpers(const Program *program, Text *text);
