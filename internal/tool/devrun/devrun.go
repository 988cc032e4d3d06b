// Package devrun runs a game while it is being written.
package devrun

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gocos/gocos/internal/tool/progress"
	"github.com/gocos/gocos/internal/tool/project"
)

// Under this tag, the engine reads and watches the folder in GOCOS_ASSETS.
var target = project.Target{Tags: "cocosdev"}

// timeToSave is how long a game has to end by itself, once asked.
const timeToSave = 3 * time.Second

var errEnded = errors.New("the game ended")

// Run builds and starts a game, and restarts it when its code changes. Its assets reload
// in place. Code that does not compile leaves the running game alone. Run returns when the
// game ends or ctx is cancelled. Stderr is written from several goroutines.
func Run(ctx context.Context, game project.Project, args []string, stdout, stderr io.Writer) error {
	folder, err := os.MkdirTemp("", "cocos-run-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	watching, end := context.WithCancelCause(ctx)
	defer end(nil)

	stop, builds := func() {}, 0
	game.OnChange(watching, target, project.Watch{Except: game.Assets}, func() {
		// Windows cannot replace a program that is running.
		builds++
		program := filepath.Join(folder, fmt.Sprint(builds), game.Name)
		if runtime.GOOS == "windows" {
			program += ".exe"
		}
		err := progress.While(stderr, "Building "+game.Name, func() error { return game.Compile(watching, target, program) })
		switch {
		case err == nil:
			stop()
			fmt.Fprintln(stderr, "Running. Saved assets reload in place, and saved code restarts the game.")
			stop = start(game, program, args, stdout, stderr, end)
		case builds == 1 || watching.Err() != nil:
			end(err)
		default:
			fmt.Fprintf(stderr, "%v\nThe last good build is still running.\n", err)
		}
	})
	stop()
	if err := context.Cause(watching); ctx.Err() == nil && !errors.Is(err, errEnded) {
		return err
	}
	return nil
}

// start runs a program, and calls ended if it ends before stop is called.
func start(game project.Project, program string, args []string, stdout, stderr io.Writer, ended func(error)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stdout, command.Stderr = game.Dir, stdout, stderr
	command.Env = append(command.Environ(), "GOCOS_ASSETS="+game.Assets)
	command.WaitDelay = timeToSave
	if runtime.GOOS != "windows" {
		command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		err := command.Run()
		_ = os.Remove(program) // its folder goes in the end anyway
		switch {
		case ctx.Err() != nil:
		case err != nil:
			ended(fmt.Errorf("%s stopped: %w", game.Name, err))
		default:
			ended(errEnded)
		}
	}()
	return func() {
		cancel()
		<-done
	}
}
