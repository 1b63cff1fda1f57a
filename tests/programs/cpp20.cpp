// format=leetcode verdict=accepted
#include <algorithm>
#include <vector>
class Solution {
public:
    bool predictTheWinner(std::vector<int>& nums) {
        auto row = nums;
        for (auto lo = std::ssize(nums) - 2; lo >= 0; lo--)
            for (auto hi = lo + 1; hi < std::ssize(nums); hi++)
                row[hi] = std::ranges::max(nums[lo] - row[hi], nums[hi] - row[hi - 1]);
        return row.back() >= 0;
    }
};
