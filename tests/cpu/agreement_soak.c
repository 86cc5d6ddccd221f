#include "cpu/agreement.h"

int main(void) { return run_agreement_tests(1000); }
