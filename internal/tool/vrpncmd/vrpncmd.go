// Package vrpncmd is the command "cocos vrpn", which prints what VRPN devices report.
package vrpncmd

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

const usage = `usage: cocos vrpn [--json] [--for 5s] ADDRESS...

Prints the reports of VRPN devices, and on standard error their comings and goings.
An address is Name@host[:port], or Name@tcp://host[:port] to use only TCP.

  --json        print one JSON object a line
  --for TIME    stop after this long, such as 5s or 2m; otherwise run until interrupted
`

var errUsage = errors.New("wrong use")

// backlog is how many reports may wait for a slow reader of the output.
const backlog = 1 << 18

type request struct {
	json      bool
	length    time.Duration // 0 means no end
	addresses []string
}

// Main is Run until an interrupt. It prints any error and returns the exit status: 2
// for wrong flags, and 1 for any other failure.
func Main(args []string, stdout, stderr io.Writer) (status int) {
	ctx, restore := signal.NotifyContext(context.Background(), os.Interrupt)
	defer restore()
	context.AfterFunc(ctx, restore) // a second interrupt ends the process at once
	err := Run(ctx, args, stdout, stderr)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "cocos:", err)
	if errors.Is(err, errUsage) {
		return 2
	}
	return 1
}

// Run runs the command with the arguments that follow its name. It returns nil when
// the time is up or the context ends, whether or not a device answered.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	r, err := parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(stdout, usage)
		return err
	} else if err != nil {
		return fmt.Errorf("vrpn: %w: %w\n\n%s", errUsage, err, strings.TrimSpace(usage))
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if r.length > 0 {
		defer time.AfterFunc(r.length, stop).Stop()
	}

	// Printing is a bus listener's work, so a slow terminal never stops the reading.
	bus := message.New(message.Options{Capacity: backlog})
	defer bus.Close()
	p := &printer{stdout: stdout, stderr: stderr, format: appendText, stop: stop, told: map[device.ID]bool{}}
	if r.json {
		p.format = appendJSON
	}
	bus.Listen(message.Categories(message.Input), message.Normal, p.print)
	devices, err := vrpn.Open(device.NewManager(bus, device.Options{}), vrpn.Options{}, r.addresses...)
	if err != nil {
		return err
	}
	<-ctx.Done()
	bus.Close()
	return p.finish(devices)
}

// parse takes flags before, between and after the addresses.
func parse(args []string) (r request, err error) {
	flags := flag.NewFlagSet("vrpn", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&r.json, "json", false, "")
	flags.Func("for", "", func(text string) (err error) {
		r.length, err = time.ParseDuration(text)
		if err != nil || r.length <= 0 {
			return errors.New("give a positive time with its unit, such as 5s")
		}
		return nil
	})
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return r, err
		}
		args = flags.Args()
		if len(args) > 0 {
			r.addresses, args = append(r.addresses, args[0]), args[1:]
		}
	}
	if len(r.addresses) == 0 {
		return r, errors.New("name a device, such as Tracker0@localhost")
	}
	return r, nil
}
