// format=cses verdict=wrong-answer
#include <cstdio>
int main() {
    for (;;) puts("thinking about the first move");
}
