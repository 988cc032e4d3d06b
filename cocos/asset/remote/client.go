package remote

import (
	"context"
	"sync"
	"sync/atomic"
)

// Poster runs functions on the game goroutine, later and in order, for any goroutine
// that asks. A Director's Scheduler is one.
type Poster interface {
	Post(f func())
}

// Client makes requests whose callbacks come on the game goroutine, to which it belongs.
type Client struct {
	poster  Poster
	options Options
	open    context.Context
	close   context.CancelFunc
	running sync.WaitGroup
}

// NewClient returns a client that calls back through poster. It runs goroutines only
// while it has requests. It panics if poster is nil or an option is negative.
func NewClient(poster Poster, options Options) *Client {
	if poster == nil {
		panic("remote: NewClient: the poster is nil; pass the Director's Scheduler()")
	}
	c := &Client{poster: poster, options: options.withDefaults("NewClient")}
	c.open, c.close = context.WithCancel(context.Background())
	return c
}

// Get is [Client.Do] for a plain GET.
func (c *Client) Get(ctx context.Context, url string, done func(Response, error)) {
	c.Do(ctx, Request{URL: url}, done)
}

// Do sends a request in the background. Then done runs exactly once, on a later tick,
// with the response or an error; a status other than 2xx gives both. Requests call back
// in the order that they end. A nil done ignores the outcome.
//
// Once ctx is cancelled, or past its deadline, the request is dropped and nothing is
// called. To hear of a slow server, use Timeout instead.
func (c *Client) Do(ctx context.Context, request Request, done func(Response, error)) {
	if ctx == nil {
		panic("remote: Do: the context is nil; pass a scene's, a node's or context.Background()")
	}
	if request.Timeout < 0 || request.MaxBytes < 0 {
		panic("remote: Do: Timeout or MaxBytes is negative; use zero for the client's")
	}
	wanted := func() bool { return ctx.Err() == nil && c.open.Err() == nil }
	if !wanted() {
		return
	}
	post := func(f func()) {
		c.poster.Post(func() {
			if wanted() {
				f()
			}
		})
	}
	request.Header = request.Header.Clone()
	if request.OnProgress != nil {
		request.OnProgress = postLatest(post, request.OnProgress)
	}
	sending, cancel := context.WithCancel(ctx)
	c.running.Go(func() {
		defer cancel()
		defer context.AfterFunc(c.open, cancel)()
		a, err := c.options.fetch(sending, request)
		if done != nil && sending.Err() == nil {
			post(func() { done(a.Response, err) })
		}
	})
}

// postLatest keeps at most one report waiting, however fast the body comes.
func postLatest(post func(func()), report func(Progress)) func(Progress) {
	var latest atomic.Pointer[Progress]
	return func(p Progress) {
		if latest.Swap(&p) == nil {
			post(func() { report(*latest.Swap(nil)) })
		}
	}
}

// Close drops every request, with no more callbacks, and returns when their goroutines
// have ended. Later requests are dropped too, and closing again does nothing.
func (c *Client) Close() {
	c.close()
	c.running.Wait()
}
