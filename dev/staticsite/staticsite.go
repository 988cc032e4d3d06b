//go:build !js

package staticsite

import (
	"bufio"
	"io"
	"net"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/webbuild"
)

// SmallestGame is the folder of the smallest game, and Limit the bytes that it must stay under.
const (
	SmallestGame = "examples/hello"
	Limit        = 4_500_000
)

// Build returns the folder of a game's web build. Source starts at the top of the checkout.
func Build(tb testing.TB, source string) string {
	tb.Helper()
	out := tb.TempDir()
	game, err := project.Open(filepath.Join(testenv.Root(tb), source))
	if err == nil {
		err = webbuild.Build(tb.Context(), game, out, webbuild.Options{})
	}
	if err != nil {
		tb.Fatal(err)
	}
	return out
}

// Site is a folder that is served on 127.0.0.1 until the test ends.
type Site struct {
	// URL is the address of the folder.
	URL      string
	sent     atomic.Int64
	listener net.Listener
}

// Sent returns the bytes that the server has sent so far, headers included.
func (s *Site) Sent() int64 { return s.sent.Load() }

// Stop makes the site unreachable.
func (s *Site) Stop() { _ = s.listener.Close() }

// Serve serves a folder. Browsers reach Python through a relay, which does the counting.
func Serve(tb testing.TB, folder string) *Site {
	tb.Helper()
	python := startPython(tb, folder)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	site := &Site{URL: "http://" + listener.Addr().String() + "/", listener: listener}
	tb.Cleanup(site.Stop)
	go func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			go site.relay(browser, python)
		}
	}()
	return site
}

func startPython(tb testing.TB, folder string) (address string) {
	tb.Helper()
	server := exec.Command(testenv.Program(tb, "python3"), "-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder, "0")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	greeting, err := bufio.NewReader(out).ReadString('\n')
	address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
	if address == "" {
		tb.Fatalf("http.server said %q (error: %v)", greeting, err)
	}
	return address
}

// relay ends when Python closes the connection, which it does after each answer.
func (s *Site) relay(browser net.Conn, python string) {
	defer browser.Close()
	server, err := net.Dial("tcp", python)
	if err != nil {
		return
	}
	defer server.Close()
	go func() { _, _ = io.Copy(server, browser) }()
	_, _ = io.Copy(io.MultiWriter(counter{&s.sent}, browser), server)
}

type counter struct{ total *atomic.Int64 }

func (c counter) Write(data []byte) (int, error) {
	c.total.Add(int64(len(data)))
	return len(data), nil
}
