package desktop

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// Process is a program that ends with its test, if not before.
type Process struct {
	tb      testing.TB
	command *exec.Cmd
	lines   chan string
	last    string // the latest line that was read
	ended   chan struct{}
}

// Start starts a program, with any settings in its Env added to the test's own.
func (d *Desktop) Start(command *exec.Cmd) *Process {
	d.tb.Helper()
	command.Env = append(append(os.Environ(), command.Env...), d.display)
	return d.launch(command)
}

func (d *Desktop) launch(command *exec.Cmd) *Process {
	d.tb.Helper()
	out, in, err := os.Pipe()
	if err != nil {
		d.tb.Fatal(err)
	}
	defer in.Close()
	var complaints strings.Builder
	command.Stdout, command.Stderr, command.WaitDelay = in, &complaints, time.Second
	if err := command.Start(); err != nil {
		d.tb.Fatal(err)
	}
	p := &Process{tb: d.tb, command: command, lines: make(chan string, 1<<12), ended: make(chan struct{})}
	go func() {
		defer out.Close()
		for scanner := bufio.NewScanner(out); scanner.Scan(); {
			p.lines <- scanner.Text()
		}
		close(p.lines)
	}()
	go func() {
		_ = command.Wait() // ExitCode tells
		close(p.ended)
	}()
	d.tb.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt) // lets an X server remove its socket
		select {
		case <-p.ended:
		case <-time.After(5 * time.Second):
			_ = command.Process.Kill()
			<-p.ended
		}
		if d.tb.Failed() && complaints.Len() > 0 {
			d.tb.Logf("%s said:\n%s", command.Path, &complaints)
		}
	})
	return p
}

// Line returns the next line that the program prints.
func (p *Process) Line() string {
	p.tb.Helper()
	select {
	case line, ok := <-p.lines:
		if ok {
			p.last = line
			return line
		}
	case <-time.After(Patience):
	}
	p.tb.Fatalf("%s printed no more after %q", p.command.Path, p.last)
	return ""
}

// Expect fails the test unless these are the next lines.
func (p *Process) Expect(lines ...string) {
	p.tb.Helper()
	for _, want := range lines {
		if got := p.Line(); got != want {
			p.tb.Fatalf("%s printed %q, want %q", p.command.Path, got, want)
		}
	}
}

// Await skips lines until one starts with a prefix, and returns that.
func (p *Process) Await(prefix string) string {
	p.tb.Helper()
	for {
		if line := p.Line(); strings.HasPrefix(line, prefix) {
			return line
		}
	}
}

// ExitCode waits for the program to end.
func (p *Process) ExitCode() int {
	p.tb.Helper()
	select {
	case <-p.ended:
	case <-time.After(Patience):
		p.tb.Fatalf("%s did not end", p.command.Path)
	}
	return p.command.ProcessState.ExitCode()
}
