package scheduler

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/gocos/gocos/cocos/internal/must"
)

// Go runs work on a goroutine of its own and posts the result to done. If ctx, usually
// a scene's or a node's, is cancelled first, done is never called. A panic in work
// reaches done as an error. work must not touch nodes, and should return soon after
// its context is cancelled.
func Go[T any](ctx context.Context, s *Scheduler, work func(context.Context) (T, error), done func(T, error)) {
	must.Have("scheduler: Go", work != nil && done != nil, "function")
	workCtx, cancel := context.WithCancel(ctx)
	unlink := context.AfterFunc(s.background.lifetime(), cancel)
	s.background.running.Go(func() {
		defer cancel()
		defer unlink()
		result, err := guard(workCtx, work)
		s.Post(func() {
			if ctx.Err() == nil {
				done(result, err)
			}
		})
	})
}

func guard[T any](ctx context.Context, work func(context.Context) (T, error)) (result T, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("scheduler: background work panicked: %v\n%s", value, debug.Stack())
		}
	}()
	return work(ctx)
}

// Wait blocks until all work begun with [Go] has returned, so that the next tick
// delivers it. It is for tests.
func (s *Scheduler) Wait() { s.background.running.Wait() }

// Close drops what has been posted, cancels the work begun with [Go], and waits for it.
func (s *Scheduler) Close() {
	s.posts.close()
	s.background.lifetime()
	s.background.end()
	s.Wait()
}

type backgroundWork struct {
	running sync.WaitGroup
	ctx     context.Context
	end     context.CancelFunc
}

func (b *backgroundWork) lifetime() context.Context {
	if b.ctx == nil {
		b.ctx, b.end = context.WithCancel(context.Background())
	}
	return b.ctx
}
