package vrpn

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
)

const (
	// patience is how many pings a device may leave unanswered before that is reported.
	patience = 3
	// lastDatagrams is how long datagrams are still read once the stream has ended.
	lastDatagrams = 20 * time.Millisecond
)

// link is one connection to a server. Its readers never wait for the game, since a
// client that stops reading freezes the server for everyone.
type link struct {
	*client
	conn    net.Conn
	greeted chan struct{} // closed once the server's cookie is read

	mu       sync.Mutex
	decoder  vrpnwire.Decoder
	remotes  map[string]*remote
	heardAt  time.Time
	answered bool // some device of ours has spoken, so pings will be answered
}

// runConnection uses a connection until it fails, and says why.
func (c *client) runConnection(ctx context.Context, conn net.Conn) error {
	ctx, fail := context.WithCancelCause(ctx)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer fail(nil)
	helpers.Go(func() {
		<-ctx.Done()
		conn.Close()
	})

	l := &link{client: c, conn: conn, greeted: make(chan struct{}), remotes: map[string]*remote{}, heardAt: time.Now()}
	l.decoder.OnReport = l.onReport
	greeting := vrpnwire.AppendTypes(nil)
	for id, d := range c.devices {
		l.remotes[d.Name()] = &remote{Device: d}
		greeting = vrpnwire.AppendSender(greeting, id, d.Name())
	}
	if !c.server.tcpOnly {
		socket, err := listenUDP(conn)
		if err != nil {
			return err
		}
		_ = socket.SetReadBuffer(4 << 20) // the system grants what it can
		here := addressOf(socket.LocalAddr())
		greeting = vrpnwire.AppendUDP(greeting, here.Addr().String(), int(here.Port()))
		helpers.Go(func() { l.readDatagrams(socket) })
		defer func() { _ = socket.SetReadDeadline(time.Now().Add(lastDatagrams)) }()
	}
	helpers.Go(func() { fail(l.watch(ctx, greeting)) })
	fail(l.readStream())
	return context.Cause(ctx)
}

func (l *link) readStream() error {
	buffer := make([]byte, 64<<10)
	for {
		n, err := l.conn.Read(buffer)
		if n > 0 {
			if err := l.takeStream(buffer[:n]); err != nil {
				return err
			}
		}
		if err != nil {
			return err
		}
	}
}

func (l *link) takeStream(data []byte) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.heardAt = time.Now()
	wasGreeted := l.decoder.Greeted()
	err := l.decoder.Stream(data)
	if !wasGreeted && l.decoder.Greeted() {
		close(l.greeted)
	}
	return err
}

// readDatagrams takes datagrams only from the server's host. The protocol does not say
// which port they will come from, so the first sound one settles that.
func (l *link) readDatagrams(socket *net.UDPConn) {
	defer socket.Close()
	host, buffer := addressOf(l.conn.RemoteAddr()).Addr(), make([]byte, largestDatagram)
	var server netip.AddrPort
	for {
		n, from, err := socket.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, os.ErrDeadlineExceeded) || err != nil && !worthRetrying(err) {
			return
		}
		if n == 0 || from.Addr().Unmap() != host || server.IsValid() && from != server {
			continue
		}
		if l.takeDatagram(buffer[:n]) {
			server = from
		}
	}
}

func (l *link) takeDatagram(data []byte) (sound bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.decoder.Datagram(data) != nil {
		return false
	}
	l.heardAt = time.Now()
	return true
}

// watch does all the writing: the cookie, the greeting once the server has proved to be
// one, then pings to find out whether the devices exist and the server still lives.
func (l *link) watch(ctx context.Context, out []byte) error {
	if err := l.write([]byte(vrpnwire.Cookie)); err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(l.Timeout):
		return l.silenceError()
	case <-l.greeted:
	}
	period := max(min(time.Second, l.Timeout/4), time.Millisecond)
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for round := 0; ; round++ {
		var err error
		if out, err = l.appendPings(out, round, period); err != nil {
			return err
		}
		if err := l.write(out); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			out = out[:0]
		}
	}
}

func (l *link) write(out []byte) error {
	if len(out) == 0 {
		return nil
	}
	_ = l.conn.SetWriteDeadline(time.Now().Add(l.Timeout))
	// The reader meets any other failure itself, after the reports still on their way.
	if _, err := l.conn.Write(out); errors.Is(err, os.ErrDeadlineExceeded) {
		return errors.New("the server has stopped reading")
	}
	return nil
}

func (l *link) silenceError() error {
	return fmt.Errorf("the server has been silent for %v", l.Timeout)
}

func (l *link) appendPings(out []byte, round int, period time.Duration) ([]byte, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	silence := time.Since(l.heardAt)
	if silence > l.Timeout && (l.answered || l.decoder.Midway()) {
		return nil, l.silenceError()
	}
	for id, d := range l.devices {
		heard := l.remotes[d.Name()].heard
		if !heard && round == patience {
			d.Disconnect(l.explain(fmt.Errorf("no device named %q answers; check the name and its case", d.Name())))
		}
		if !heard || silence >= period {
			out = vrpnwire.AppendReport(out, id, &vrpnwire.Report{Kind: vrpnwire.Ping})
		}
	}
	return out, nil
}
