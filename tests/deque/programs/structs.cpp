#include <deque>
#include <iomanip>
#include <map>
#include <memory>
#include <string>
#include <vector>
using namespace std;

struct Card {
    int rank;
    enum Suit { HEART, SPADE } suit;
    bool operator<(const Card& other) const { return rank < other.rank; }
};

class Person {
    string name;
    int age;

  public:
    Person(string name, int age) : name(name), age(age) {}
};

struct Node {
    double weight = 0.5;
    char tag[4] = "ab";
    vector<Node> children;
};

struct Game {
    vector<Card> first, second;
    void pass(vector<Card>& from, vector<Card>& to) {
        to.push_back(from.back());
        from.pop_back();
    }
};

int stack[10], queue[10], label(const Card&);

deque<int> count_to(int n) {
    deque<int> numbers;
    for (int i = 1; i <= n; ++i) numbers.push_back(i);
    return numbers;
}

int main() {
    Game game;
    game.first = {{1, Card::HEART}, {12, Card::SPADE}};
    game.pass(game.first, game.second);
    deque<string> deque = {
        "사과",
        "a\tb",
    };
    deque.emplace_front(3, 'x');
    deque.back() += "!";
    std::deque<Person> line;
    line.emplace_back("Kim", 20);
    line.push_front(Person("Lee", 30));
    std::deque<unique_ptr<int>> owners;
    owners.push_back(make_unique<int>(1));
    std::deque<Node> nodes(1);
    nodes[0].children.emplace_back();
    map<string, std::deque<double>> marks;
    marks["a"].push_back(2.5);
    std::deque guessed{'x', 'y'};
    count_to(1), count_to(2);
    std::deque<int> never_used;
}
