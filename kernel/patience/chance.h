#pragma once

#include "../kernel.h"

Verdict write_omens(void);
