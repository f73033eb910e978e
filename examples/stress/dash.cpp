// A solution to `dash` that passes the example, and has a common bug. To find it:
//   ./rookway stress dash examples/stress/dash.cpp
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
  int n, m, k, r1, c1, r2, c2;
  cin >> n >> m >> k;
  vector<string> grid(n);
  for (string &row : grid) cin >> row;
  cin >> r1 >> c1 >> r2 >> c2;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> moves(n, vector<int>(m, -1));
  queue<pair<int, int>> todo;
  moves[r1 - 1][c1 - 1] = 0;
  todo.push({r1 - 1, c1 - 1});
  for (; !todo.empty(); todo.pop()) {
    auto [r, c] = todo.front();
    for (int d = 0; d < 4; d++) {
      for (int step = 1; step <= k; step++) {
        int y = r + dr[d] * step, x = c + dc[d] * step;
        if (y < 0 || y >= n || x < 0 || x >= m || grid[y][x] == '#') break;
        if (moves[y][x] != -1) break;
        moves[y][x] = moves[r][c] + 1;
        todo.push({y, x});
      }
    }
  }
  cout << moves[r2 - 1][c2 - 1] << '\n';
}
