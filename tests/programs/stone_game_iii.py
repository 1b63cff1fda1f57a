# format=leetcode-1406 verdict=accepted
class Solution:
    def stoneGameIII(self, stoneValue: List[int]) -> str:
        n = len(stoneValue)

        @cache
        def lead(i):
            if i == n:
                return 0
            best, taken = -inf, 0
            for j in range(i, min(i + 3, n)):
                taken += stoneValue[j]
                best = max(best, taken - lead(j + 1))
            return best

        return "Alice" if lead(0) > 0 else "Bob" if lead(0) < 0 else "Tie"
