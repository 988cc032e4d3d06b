// Command serve builds the sample for the browser, and serves it on this machine alone.
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"

	"github.com/gocos/gocos/internal/project"
	"github.com/gocos/gocos/internal/webbuild"
)

func main() {
	if err := serve(); err != nil {
		log.Fatal(err)
	}
}

func serve() error {
	site, err := os.MkdirTemp("", "gocos-web-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(site)
	fmt.Println("Building the sample for the browser...")
	game, err := project.Open("cmd/sample")
	if err != nil {
		return err
	}
	if err := webbuild.Build(context.Background(), game, site, webbuild.Options{}); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("Open http://%s/ (Ctrl+C stops)\n", listener.Addr())

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	if err := http.Serve(listener, http.FileServer(http.Dir(site))); ctx.Err() == nil {
		return err
	}
	return nil
}
