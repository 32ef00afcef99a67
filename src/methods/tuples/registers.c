#include "methods/tuples/registers.h"

#include "base/memory.h"
#include "expr/word.h"

static Register find_register(Registers *registers, RegisterInfo info) {
    const uint64_t words[] = {info.operation, info.left, info.right, (uint64_t)info.constant};
    const uint32_t count = registers->keys.count;
    Register found = 0;
    if (registers->status == OK)
        registers->status = RESERVE(registers->context, registers->items, (size_t)count + 1);
    if (registers->status == OK)
        registers->status =
            interner_add(registers->context, &registers->keys, (Key){words, COUNT_OF(words)}, &found);
    if (registers->status == OK && found == count)
        registers->items[found] = info;
    return found;
}

Status registers_open(Registers *registers) {
    for (Register i = 0; i < loop_register(MOST_CODED_LOOPS); i++)
        find_register(
            registers,
            (RegisterInfo){EXPR_VARIABLE, i, .level = i < loop_register(0) ? 0 : 1 + i - loop_register(0)});
    return registers->status;
}

void registers_free(Registers *registers) {
    interner_free(registers->context, &registers->keys);
    release(registers->context, registers->items);
}

Register constant_register(Registers *registers, int64_t constant) {
    return find_register(registers, (RegisterInfo){EXPR_NUMBER, .constant = constant});
}

static bool holds_constant(const RegisterInfo *info, int64_t constant) {
    return info->operation == EXPR_NUMBER && info->constant == constant;
}

Register operation_register(Registers *registers, ExprKind operation, Register left, Register right) {
    const RegisterInfo a = registers->items[left];
    const RegisterInfo b = registers->items[right];
    const bool is_product = operation == EXPR_MULTIPLY;
    int64_t folded;
    if (a.operation == EXPR_NUMBER && b.operation == EXPR_NUMBER &&
        apply_to_words(operation, a.constant, b.constant, &folded))
        return constant_register(registers, folded);
    if (operation == EXPR_SUBTRACT ? left == right
                                   : is_product && (holds_constant(&a, 0) || holds_constant(&b, 0)))
        return constant_register(registers, 0);
    if ((is_product || operation == EXPR_ADD || operation == EXPR_SUBTRACT) && holds_constant(&b, is_product))
        return left;
    if ((is_product || operation == EXPR_ADD) && holds_constant(&a, is_product))
        return right;
    return find_register(registers,
                         (RegisterInfo){operation, left, right, .level = max_word(a.level, b.level)});
}

bool split_register(Registers *registers, Register whole, size_t level, Affine *parts) {
    const RegisterInfo info = registers->items[whole];
    const Register zero = constant_register(registers, 0);
    if (info.level < level || info.operation == EXPR_VARIABLE) {
        *parts = info.level < level ? (Affine){whole, zero} : (Affine){zero, constant_register(registers, 1)};
        return true;
    }
    const bool is_product = info.operation == EXPR_MULTIPLY;
    Affine a;
    Affine b;
    if ((!is_product && info.operation != EXPR_ADD && info.operation != EXPR_SUBTRACT) ||
        !split_register(registers, info.left, level, &a) ||
        !split_register(registers, info.right, level, &b) ||
        (is_product && a.slope != zero && b.slope != zero))
        return false;
    parts->base = operation_register(registers, info.operation, a.base, b.base);
    parts->slope =
        operation_register(registers, info.operation, is_product && a.slope == zero ? a.base : a.slope,
                           is_product && a.slope != zero ? b.base : b.slope);
    return true;
}
