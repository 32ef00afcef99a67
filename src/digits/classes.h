/* The class to which a long run of digits leads an automaton, on all cores. */
#pragma once

#include "digits/decimal.h"

/* A head's class is the state to which it leads an automaton. Equal classes and tails give equal values. */
typedef struct {
    uint32_t count;
    uint32_t *next; /* by class and digit */
    uint32_t
        *by_pair; /* by class and two digits, with each class times 100; NULL if that would be too large */
    uint64_t *least_heads;
    bool keeps_moves; /* they have the same moves to each value too */
} DigitClasses;

/* Makes `by_pair`, once `next` is filled in. */
Status digit_classes_add_pairs(Context *context, DigitClasses *classes);

void digit_classes_free(Context *context, DigitClasses *classes);

enum { CLASS_PIECES = 32 };

/* Starts zeroed. */
typedef struct {
    uint32_t class;
    uint32_t met[CLASS_PIECES]; /* the classes in which the pieces of the last long run started */
    bool has_met;
} ClassReader;

/* One digit at a time. */
uint32_t class_after(const DigitClasses *classes, uint32_t class, const char *digits, size_t length);

/* Appends digits, with the same result. */
void class_reader_add(ClassReader *reader, const DigitClasses *classes, const char *digits, size_t length,
                      unsigned threads);
