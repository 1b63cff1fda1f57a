// format=leetcode verdict=accepted
class Solution {
public:
    int lead(vector<int>& nums, int i, int j) {
        if (i == j) return nums[i];
        return max(nums[i] - lead(nums, i + 1, j), nums[j] - lead(nums, i, j - 1));
    }
    bool predictTheWinner(vector<int>& nums) {
        ios_base::sync_with_stdio(false);
        cout << "debug " << nums.size() << endl;
        return lead(nums, 0, nums.size() - 1) >= 0;
    }
};
