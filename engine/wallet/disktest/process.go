// Package disktest puts real processes through real faults: kills, power cuts,
// and full and read-only disks. It harms only file systems that it has mounted itself.
package disktest

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"
)

// Patience is how long a test waits for what must come.
const Patience = 2 * time.Minute

// Until waits for something to be so, and fails the test if it never is.
func Until(t testing.TB, what string, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !so(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

// Process is a running program whose lines of output are its acknowledgements.
type Process struct {
	*exec.Cmd
	out, errors transcript
	ended       chan struct{}
	t           testing.TB
}

type transcript struct {
	sync.Mutex
	text bytes.Buffer
}

func (s *transcript) Write(text []byte) (int, error) {
	s.Lock()
	defer s.Unlock()
	return s.text.Write(text)
}

func (s *transcript) String() string {
	s.Lock()
	defer s.Unlock()
	return s.text.String()
}

// Start runs a command. It is killed when the test ends, if not before.
func Start(t testing.TB, command *exec.Cmd) *Process {
	t.Helper()
	p := &Process{Cmd: command, ended: make(chan struct{}), t: t}
	p.Stdout, p.Stderr = &p.out, &p.errors
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(p.ended)
		_ = p.Wait() // Status tells.
	}()
	t.Cleanup(p.Kill)
	return p
}

// Lines returns the whole lines written so far.
func (p *Process) Lines() []string {
	lines := strings.Split(p.out.String(), "\n")
	return lines[:len(lines)-1]
}

// Said returns all that was written to standard error.
func (p *Process) Said() string { return p.errors.String() }

// Ended reports whether the program has ended.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// AwaitLine waits for the first line.
func (p *Process) AwaitLine() {
	p.t.Helper()
	Until(p.t, "the program writes a line", func() bool { return len(p.Lines()) > 0 || p.Ended() })
	p.mustRun()
}

func (p *Process) mustRun() {
	p.t.Helper()
	if p.Ended() {
		p.t.Fatalf("the program ended by itself: %s%s", p.out.String(), p.Said())
	}
}

// Status waits for the program's end.
func (p *Process) Status() int {
	p.t.Helper()
	Until(p.t, "the program ends", p.Ended)
	return p.ProcessState.ExitCode()
}

// Kill ends the program at once.
func (p *Process) Kill() {
	_ = p.Process.Kill() // It may have ended already.
	<-p.ended
}

const childVariable = "ROULETTE_TEST_CHILD"

// Child returns a command that runs this same test in a new process, where AsChild returns args.
func Child(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	test, _, _ := strings.Cut(t.Name(), "/")
	command := exec.Command(program, "-test.run", "^"+test+"$", "-test.timeout", "5m")
	command.Env = append(os.Environ(), childVariable+"="+strings.Join(args, "\n"))
	return command
}

// AsChild returns what Child was given, or nil in the test's own process.
func AsChild() []string {
	if args, ok := os.LookupEnv(childVariable); ok {
		return strings.Split(args, "\n")
	}
	return nil
}

// Must ends a child at its first error, with nothing on standard output that could pass for an acknowledgement.
func Must(err error) {
	if err != nil {
		panic(err)
	}
}
