package audio_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gocos/gocos/internal/testkit/soundtest"
	"github.com/gocos/gocos/internal/testkit/synth"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

const songSeconds = 60

// game is testdata/game, running in a window of its own.
type game struct {
	t      *testing.T
	cmd    *exec.Cmd
	input  io.WriteCloser
	output *bufio.Scanner
	log    bytes.Buffer
}

func startGame(t *testing.T, env []string) *game {
	xvfb, dir := testenv.Program(t, "xvfb-run"), t.TempDir()
	if out, err := exec.Command(testenv.Program(t, "go"), "build", "-o", filepath.Join(dir, "game"), "./testdata/game").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	// The music's left side tells the time, and the effect is on the right.
	song, effect := make([]float64, 2*8000*songSeconds), make([]float64, 2*22050)
	for i := 0; i < len(song); i += 2 {
		song[i] = 0.1 + 0.8*float64(i)/float64(len(song))
	}
	for i := 1; i < len(effect); i += 2 {
		effect[i] = 0.5 * math.Sin(2*math.Pi*1000*float64(i/2)/22050)
	}
	for name, data := range map[string][]byte{"music.wav": synth.WAV(8000, 2, song), "effect.wav": synth.WAV(22050, 2, effect)} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	g := &game{t: t, cmd: exec.Command(xvfb, "-a", "./game")}
	g.cmd.Dir, g.cmd.Env, g.cmd.Stderr = dir, append(os.Environ(), env...), &g.log
	var err error
	if g.input, err = g.cmd.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	output, err := g.cmd.StdoutPipe()
	if err == nil {
		err = g.cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	g.output = bufio.NewScanner(output)
	watchdog := time.AfterFunc(time.Minute, func() { g.input.Close() })
	t.Cleanup(func() {
		watchdog.Stop()
		g.quit()
	})
	g.send("status")
	g.expect("error=<nil>")
	return g
}

func (g *game) send(command string) { fmt.Fprintln(g.input, command) }

func (g *game) expect(start string) {
	g.t.Helper()
	if !g.output.Scan() || !strings.HasPrefix(g.output.Text(), start) {
		g.t.Fatalf("the game said %q, want %q", g.output.Text(), start)
	}
}

// quit ends the game and returns its log.
func (g *game) quit() string {
	if g.cmd.ProcessState == nil {
		g.input.Close()
		if err := g.cmd.Wait(); err != nil {
			g.t.Errorf("the game failed: %v\n%s", err, &g.log)
		}
	}
	return g.log.String()
}

func TestWithNoDeviceTheGameRunsSilentlyAndSaysSoOnce(t *testing.T) {
	t.Parallel()
	g := startGame(t, soundtest.NoDevice(t))
	g.send("music")
	g.send("effect")
	g.send("effect")
	g.expect("finished")
	g.expect("finished")
	g.send("status")
	g.expect("error=audio: no sound device: ")
	equal(t, "warnings from two engines", strings.Count(g.quit(), "runs silently"), 2)
}

func TestSoundIsHeardStopsInTheBackgroundAndResumesWhereItWas(t *testing.T) {
	t.Parallel()
	env, recording, _ := soundtest.Record(t)
	// Reading starts now, so that the recorder never waits on a full pipe.
	chunks := make(chan []byte, 1<<16)
	go func() {
		defer close(chunks)
		for {
			chunk := make([]byte, 8*rate/50)
			if _, err := io.ReadFull(recording, chunk); err != nil {
				return
			}
			chunks <- chunk
		}
	}()
	g := startGame(t, env)

	var music, effect signal
	// listenUntil records until something holds of the last seconds.
	listenUntil := func(what string, seconds float64, holds func(music, effect signal) bool) {
		t.Helper()
		n, start, deadline := int(seconds*rate), len(music), time.Now().Add(20*time.Second)
		for chunk := range chunks {
			left, right := channels(chunk)
			music, effect = append(music, left...), append(effect, right...)
			if from := len(music) - n; from >= start && holds(music[from:], effect[from:]) {
				return
			}
			if time.Now().After(deadline) {
				break
			}
		}
		t.Fatalf("never heard %s", what)
	}
	musicPlays := func(music, _ signal) bool { return slices.Min(music) > 0.09 }
	effectPlays := func(_, effect signal) bool { return effect.strength(1000) > 0.49 }

	g.send("music")
	listenUntil("the music", 0.2, musicPlays)
	g.send("effect")
	listenUntil("the effect", 0.04, effectPlays)
	g.send("suspend")
	listenUntil("silence", 1, func(music, effect signal) bool { return music.seconds() == 0 && effect.seconds() == 0 })
	resumed := len(music)
	g.send("resume")
	listenUntil("the effect again", 0.04, effectPlays)
	listenUntil("the music alone", 0.2, func(m, e signal) bool { return musicPlays(m, e) && e.seconds() == 0 })
	g.expect("finished")
	g.send("status")
	g.expect("error=<nil>")

	place := func(amplitude float64) float64 { return (amplitude - 0.1) / 0.8 * songSeconds }
	stopped := place(slices.Max(music[:resumed]))
	after := music[resumed:]
	continued := place(after[slices.IndexFunc(after, func(v float64) bool { return v > 0 })+300])
	near(t, "the music's place on resuming", continued, stopped, 0.02)
	energy := 0.0
	for _, v := range effect {
		energy += v * v
	}
	heard := energy / (0.5 * 0.5 / 2) / rate
	near(t, "seconds of the effect heard in all", heard, 1, 0.02)
	t.Logf("the music stopped at %.3f s and went on at %.3f s; %.3f s of the effect were heard", stopped, continued, heard)
}

// Phones play through Ebitengine's context too.
func TestGapsEndOnTheContextOfAHostGame(t *testing.T) {
	s := recordSink(t)
	g := startGame(t, nil)
	for _, command := range []string{"host", "stall", "music"} {
		g.send(command)
	}
	equal(t, "there were gaps at first", awaitNoGaps(t, s, 0) > 0, true)
}

func TestTheGameOutlivesItsSoundServer(t *testing.T) {
	t.Parallel()
	env, recording, kill := soundtest.Record(t)
	go func() { _, _ = io.Copy(io.Discard, recording) }()
	g := startGame(t, env)
	g.send("music")
	g.send("effect")
	g.expect("finished")
	g.send("status")
	g.expect("error=<nil>")
	kill()
	g.send("effect")
	g.expect("finished")
	g.send("status")
	g.expect("error=audio: no sound device: ")
	g.quit()
}
