package asset_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func (w *world) ask(ctx context.Context, names ...string) {
	for _, name := range names {
		asset.LoadAsync(ctx, w.Loader, w.kind, name, w.record)
	}
}

func TestCallbacksKeepTheirOrderWithinAContextOnly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{Workers: 2}, "slow", "quick", "other")
		resume := w.holdUp("slow")
		w.ask(t.Context(), "slow", "quick", "missing")
		w.ask(context.Background(), "other")
		w.tick()
		wantList(t, "while the first is held up", w.got, "other")
		resume()
		w.tick()
		wantList(t, "afterwards", w.got, "other slow quick error")
	})
}

func TestACachedAssetStillWaitsForTheNextDelivery(t *testing.T) {
	w := newWorld(t, asset.Options{}, "a")
	w.load(t, "a")
	asset.LoadAsync(t.Context(), w.Loader, w.kind, "a", func(*note, error) { w.ask(t.Context(), "a") })
	w.Deliver(time.Hour)
	wantList(t, "after the first delivery", w.got, "")
	w.Deliver(time.Hour)
	wantList(t, "after the second", w.got, "a")
}

func TestRequestsForOneFileShareOneDecode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{Workers: 4, SearchPaths: []string{"art"}}, "art/a=a", "b=@art/a")
		resume := w.holdUp("art/a")
		w.ask(t.Context(), "a", "./a", "art/a", "b")
		synctest.Wait()
		go resume()
		w.load(t, "a")
		w.tick()
		wantList(t, "callbacks", w.got, "a a a a")
		wantList(t, "decodes", slices.Sorted(slices.Values(w.decodes)), "art/a b")
	})
}

func TestCancelledLoadsLeaveNothingBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{Workers: 1}, "decoded", "decoding", "queued")
		resume := w.holdUp("decoding")
		ctx, cancel := context.WithCancel(t.Context())
		w.ask(ctx, "decoded", "decoding", "queued")
		synctest.Wait()
		cancel()
		if n := w.Pending(); n != 0 {
			t.Errorf("Pending = %d, want 0", n)
		}
		resume()
		w.tick()
		wantList(t, "callbacks", w.got, "")
		wantList(t, "cache", w.cached(), "")
		wantList(t, "decodes", w.decodes, "decoded decoding")
	})
}

func TestACallbackCanStopThoseAfterIt(t *testing.T) {
	for _, how := range []string{"cancel", "close"} {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(t, asset.Options{}, "a", "b")
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			stop := map[string]func(){"cancel": cancel, "close": w.Close}[how]
			asset.LoadAsync(ctx, w.Loader, w.kind, "a", func(*note, error) { w.got = append(w.got, how); stop() })
			w.ask(ctx, "b")
			w.tick()
			w.ask(ctx, "a")
			w.tick()
			wantList(t, "callbacks", w.got, how)
		})
	}
}

func TestCloseWaitsForWorkersAndRefusesLoads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{}, "a")
		time.AfterFunc(time.Second, w.holdUp("a"))
		w.ask(t.Context(), "a")
		synctest.Wait()
		start := time.Now()
		w.Close()
		if time.Since(start) != time.Second {
			t.Error("Close returned before the decode had ended")
		}
		w.tick()
		wantList(t, "callbacks", w.got, "")
		if _, err := asset.Load(w.Loader, w.kind, "a"); !errors.Is(err, asset.ErrClosed) {
			t.Errorf("Load = %v, want ErrClosed", err)
		}
	})
}

func TestDeliverKeepsToItsTimeButAlwaysAdvances(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{}, "a")
		for range 10 {
			asset.LoadAsync(t.Context(), w.Loader, w.kind, "a", func(*note, error) { time.Sleep(time.Millisecond) })
		}
		synctest.Wait()
		w.Deliver(0)
		afterNone := w.Pending()
		w.Deliver(3 * time.Millisecond)
		if afterNone != 9 || w.Pending() != 6 {
			t.Errorf("pending = %d then %d, want 9 then 6", afterNone, w.Pending())
		}
	})
}

func TestFinishingIsSpreadOverDeliveries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{FinishBytes: 4}, "large=0123456789", "a", "b", "c")
		sent, thisTick := map[*note]int{}, 0
		asset.SetFinish(w.Loader, w.kind, func(n *note, maxBytes int) (bool, error) {
			part := min(maxBytes, len(n.text)-sent[n])
			sent[n], thisTick = sent[n]+part, thisTick+part
			return sent[n] == len(n.text), nil
		})
		w.ask(t.Context(), "large", "a", "b", "c")
		var ticks []string
		for w.Pending() > 0 {
			thisTick = 0
			w.tick()
			ticks = append(ticks, fmt.Sprint(thisTick, ":", len(w.got)))
		}
		wantList(t, "bytes sent and callbacks so far", ticks, "4:0 4:0 4:3 1:4")
	})
}

func TestAFailedFinishFailsWhatNeedsIt(t *testing.T) {
	w := newWorld(t, asset.Options{}, "map=@tiles", "tiles")
	asset.SetFinish(w.Loader, w.kind, func(*note, int) (bool, error) { return false, errors.New("too large") })
	_, err := asset.Load(w.Loader, w.kind, "map")
	wantError(t, err, `note "map": note "tiles": too large`)
	wantList(t, "cache", w.cached(), "")
}

func TestWaitingDataIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{Workers: 1, MaxWaitingBytes: 2}, "a", "b", "c", "d", "e")
		w.ask(t.Context(), "a", "b", "c", "d", "e")
		synctest.Wait()
		wantList(t, "decodes before any delivery", w.decodes, "a b")
		for range 3 {
			w.tick()
		}
		wantList(t, "callbacks", w.got, "a b c d e")
	})
}

func TestTheBoundCannotHoldUpTheOldestRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{Workers: 1, MaxWaitingBytes: 1}, "large", "b=@c @d", "c", "d")
		ctx, cancel := context.WithCancel(t.Context())
		w.ask(ctx, "large")
		synctest.Wait()
		// The newest request keeps the bound full, and the one before it has not started.
		w.ask(t.Context(), "b", "large")
		cancel()
		w.DeliverNext(1)
		wantList(t, "callbacks", w.got, "cd")
	})
}

func TestDeliverNextTakesTheOldestLiveRequests(t *testing.T) {
	w := newWorld(t, asset.Options{}, "a", "b", "c", "d")
	ctx, cancel := context.WithCancel(t.Context())
	w.ask(ctx, "a")
	w.ask(t.Context(), "b", "c", "d")
	cancel()
	w.DeliverNext(2)
	wantList(t, "callbacks", w.got, "b c")
	wantList(t, "cache", w.cached(), "b c")
}

func TestFailuresAreReportedAndNotCached(t *testing.T) {
	w := newWorld(t, asset.Options{}, "a=panic")
	_, err := asset.Load(w.Loader, w.kind, "a")
	wantError(t, err, `note "a"`, "corrupt", "as asked")
	asset.LoadAsync(t.Context(), w.Loader, w.kind, "a", nil)
	w.drain()
	wantError(t, errors.New(w.log.String()), "cannot load", "as asked")
	w.write("a=mended")
	wantList(t, "second try", []string{w.load(t, "a").text}, "mended")
}

func TestAPanickingCallbackLeavesTheLoaderUsable(t *testing.T) {
	w := newWorld(t, asset.Options{}, "a")
	asset.LoadAsync(t.Context(), w.Loader, w.kind, "a", func(*note, error) { w.DeliverNext(1) })
	w.ask(t.Context(), "a")
	wantPanic(t, "let it return first", w.drain)
	w.drain()
	wantList(t, "callbacks", w.got, "a")
}

func TestASteadyTickDoesNotAllocate(t *testing.T) {
	w := newWorld(t, asset.Options{}, "a")
	w.load(t, "a")
	testenv.NoAllocs(t, "an idle tick", func() {
		w.SetScale(1)
		w.Deliver(time.Millisecond)
		w.DeliverNext(w.Pending())
		asset.Bytes(w.Loader, w.kind)
		w.load(t, "a")
	})
}
