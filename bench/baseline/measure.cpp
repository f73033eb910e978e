// Runs a command on this program's own streams, then prints its wall time in ms and its peak
// resident memory in KB on stderr. Timing from here leaves out the cost of starting it from a JVM.
// usage: measure COMMAND [ARGUMENT...]
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int argc, char** argv) {
  if (argc < 2) return fputs("usage: measure COMMAND [ARGUMENT...]\n", stderr), 2;
  const auto began = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    execvp(argv[1], argv + 1);
    perror(argv[1]);
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) return perror("measure"), 2;
  const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - began;
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;  // macOS counts bytes
#endif
  fprintf(stderr, "%.3f %ld\n", elapsed.count(), usage.ru_maxrss);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128;
}
