// format=atcoder verdict=wrong-answer marks=closed,lead
class Solution {
    map<pair<int, int>, long> memo;
    long lead(const vector<int>& row, int lo, int hi) {
        if (lo == hi) return row[lo];
        if (memo.count({lo, hi})) return memo[{lo, hi}];
        return memo[{lo, hi}] = max(row[lo] - lead(row, lo + 1, hi), row[lo] - lead(row, lo, hi - 1));
    }
public:
    long lead(vector<int>& row) { return lead(row, 0, row.size() - 1); }
};
