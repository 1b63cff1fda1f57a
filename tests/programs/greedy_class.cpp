// format=leetcode verdict=wrong-answer marks=closed,lead
class Solution {
    int lead(vector<int>& nums, int i, int j) {
        if (i > j) return 0;
        if (nums[i] >= nums[j]) return nums[i] - lead(nums, i + 1, j);
        return nums[j] - lead(nums, i, j - 1);
    }
public:
    bool PredictTheWinner(vector<int>& nums) {
        return lead(nums, 0, nums.size() - 1) >= 0;
    }
};
