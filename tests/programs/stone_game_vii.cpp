// format=leetcode-1690 verdict=wrong-answer
class Solution {
public:
    int stoneGameVII(vector<int>& stones) {
        int n = stones.size();
        vector<int> lead = stones;
        for (int i = n - 2; i >= 0; i--)
            for (int j = i + 1; j < n; j++)
                lead[j] = max(stones[i] - lead[j], stones[j] - lead[j - 1]);
        return lead[n - 1];
    }
};
