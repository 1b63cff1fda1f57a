# format=leetcode verdict=accepted
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def lead(i, j):
            return 0 if i > j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
        print("debug", nums)
        return lead(0, len(nums) - 1) >= 0
print(Solution().predictTheWinner([1, 5, 2]))
