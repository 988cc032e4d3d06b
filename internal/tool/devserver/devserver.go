// Package devserver serves a game's browser build while it is being written.
package devserver

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gocos/gocos/internal/tool/progress"
	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/webbuild"
)

// UsualPort is tried first, as a browser keeps saves apart by port.
const UsualPort = 8080

// AnyPort is the usual one if it is free, or else another.
const AnyPort = -1

// Options says what to serve, and where.
type Options struct {
	// Port is on 127.0.0.1. Zero lets the system choose.
	Port int
	// Build is the kind of build.
	Build webbuild.Options
}

// Serve builds a game, prints its address on stdout, and serves it until ctx is cancelled.
// It builds again after each change; open pages then reload, or show what went wrong.
func Serve(ctx context.Context, game project.Project, options Options, stdout, stderr io.Writer) error {
	listener, err := listen(options.Port)
	if err != nil {
		return err
	}
	defer listener.Close()
	folder, err := os.MkdirTemp("", "cocos-serve-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	pages := newSite()
	server, served := &http.Server{Handler: pages, ReadHeaderTimeout: time.Minute}, make(chan error, 1)
	go func() {
		served <- server.Serve(listener)
		stop()
	}()
	defer server.Close()

	watch := project.Watch{Also: []string{filepath.Join(game.Dir, webbuild.OwnFiles)}, File: game.Icon}
	if game.Assets != "" {
		watch.Also = append(watch.Also, game.Assets)
	}
	first := true
	game.OnChange(ctx, options.Build.Target(), watch, func() {
		err := progress.While(stderr, "Building "+game.Name+" for the browser", func() error {
			return rebuild(ctx, game.Dir, folder, options.Build, pages)
		})
		switch {
		case ctx.Err() != nil:
			return
		case err != nil:
			fmt.Fprintln(stderr, err)
		case !first:
			fmt.Fprintln(stderr, "Built. Open pages reload.")
		}
		if first {
			fmt.Fprintf(stdout, "Open http://%s/ (Ctrl+C stops)\n", listener.Addr())
		}
		first = false
	})
	select {
	case err := <-served:
		return err
	default:
		return nil
	}
}

func listen(port int) (net.Listener, error) {
	if port == AnyPort {
		if listener, err := listen(UsualPort); err == nil {
			return listener, nil
		}
		port = 0
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another with --port", err)
	}
	return listener, nil
}

// rebuild gives each build a folder of its own, so that a page never gets half of one.
func rebuild(ctx context.Context, source, folder string, options webbuild.Options, pages *site) error {
	pages.change(func(s *state) { s.Building = true })
	out := filepath.Join(folder, strconv.FormatInt(time.Now().UnixNano(), 36))
	game, err := project.Open(source) // cocos.json may have changed
	if err == nil {
		options.Uncompressed = true
		err = webbuild.Build(ctx, game, out, options)
	}
	unused := out
	pages.change(func(s *state) {
		if err != nil {
			s.Building, s.Problem = false, err.Error()
		} else {
			unused, *s = s.folder, state{Build: filepath.Base(out), folder: out}
		}
	})
	_ = os.RemoveAll(unused) // on Windows a download may still hold a file, which goes at the end
	return err
}
