#include "shortage.h"

int main(void) { return run_shortages(600); }
