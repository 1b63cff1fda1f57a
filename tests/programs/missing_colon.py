# format=cses verdict=compile-error line=3
n = int(input())
if n == 1
    print(input())
