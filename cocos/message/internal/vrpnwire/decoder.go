package vrpnwire

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	maxEarly = 1024
	// earlyLife is how long a datagram's message waits for its description.
	earlyLife = time.Second
)

// Decoder reads what one side of one connection writes. After an error from Stream
// it is of no further use.
type Decoder struct {
	// OnReport is called for each message that is understood, in order of arrival.
	OnReport func(*Report)

	greeted bool
	partial []byte
	senders map[int32]string
	types   map[int32]Kind
	early   []earlyMessage

	report   Report
	channels []float64
	states   []bool
}

// earlyMessage came in a datagram that overtook its description.
type earlyMessage struct {
	message
	arrival time.Time
}

// Greeted reports whether the cookie has been read.
func (d *Decoder) Greeted() bool { return d.greeted }

// Midway reports whether the stream so far ends inside the cookie or a message.
func (d *Decoder) Midway() bool { return !d.greeted || len(d.partial) > 0 }

// Stream takes the next bytes of the TCP stream, which may be split anywhere.
func (d *Decoder) Stream(data []byte) error {
	d.partial = append(d.partial, data...)
	rest := d.partial
	if !d.greeted {
		if err := checkCookie(rest); err != nil || len(rest) < len(Cookie) {
			return err
		}
		d.greeted, rest = true, rest[len(Cookie):]
		d.senders, d.types = map[int32]string{}, map[int32]Kind{}
	}
	for {
		m, size, err := split(rest)
		if err != nil {
			return err
		}
		if size == 0 {
			break
		}
		if err := d.take(m); err != nil {
			return err
		}
		rest = rest[size:]
	}
	d.partial = d.partial[:copy(d.partial, rest)]
	return nil
}

// Datagram takes one datagram. On an error, the rest of it is left out.
func (d *Decoder) Datagram(data []byte) error {
	for len(data) > 0 {
		m, size, err := split(data)
		switch {
		case err != nil:
			return err
		case size == 0:
			return errors.New("a datagram ends inside a message")
		case m.typ < 0: // only the stream may describe
		case !d.described(m):
			d.keepEarly(m)
		default:
			if err := d.emit(m); err != nil {
				return err
			}
		}
		data = data[size:]
	}
	return nil
}

func checkCookie(start []byte) error {
	const throughMajor, mode = 14, 18
	start = start[:min(len(start), len(Cookie))]
	if n := min(len(start), throughMajor); string(start[:n]) != Cookie[:n] {
		return fmt.Errorf("wrong cookie %q; check that the address is that of a VRPN 7 server", bytes.TrimRight(start, "\x00"))
	}
	if len(start) > mode && (start[mode] < '0' || start[mode] > '3') {
		return fmt.Errorf("wrong cookie: %q is no logging mode", start[mode])
	}
	return nil
}

// split returns the first message and its padded size, or size 0 if it is not whole.
func split(data []byte) (m message, size int, err error) {
	if len(data) < 4 {
		return m, 0, nil
	}
	length := order.Uint32(data)
	if length < headerSize || length > headerSize+maxPayload {
		return m, 0, fmt.Errorf("a message has length %d; it must be %d to %d", length, headerSize, headerSize+maxPayload)
	}
	size = padded(int(length))
	if len(data) < size {
		return m, 0, nil
	}
	return message{
		time:    time.Unix(int64(order.Uint32(data[4:])), int64(order.Uint32(data[8:]))*1000),
		sender:  int32(order.Uint32(data[12:])),
		typ:     int32(order.Uint32(data[16:])),
		payload: data[headerSize:length],
	}, size, nil
}

func (d *Decoder) take(m message) error {
	switch {
	case m.typ == describeSender || m.typ == describeType:
		return d.describe(m)
	case m.typ == describeUDP:
		d.report = Report{Kind: UDPPort}
		d.report.Sample.Index = int(m.sender)
		d.OnReport(&d.report)
	case d.described(m):
		return d.emit(m)
	}
	return nil
}

func (d *Decoder) describe(m message) error {
	if m.sender < 0 || m.sender > MaxID {
		return fmt.Errorf("a description has id %d; it must be 0 to %d", m.sender, MaxID)
	}
	if len(m.payload) < 4 {
		return fmt.Errorf("a description has only %d bytes", len(m.payload))
	}
	n, name := order.Uint32(m.payload), m.payload[4:]
	if n > MaxName+1 || int(n) > len(name) {
		return fmt.Errorf("a name claims %d bytes, with %d present; the limit is %d", n, len(name), MaxName+1)
	}
	name, _, _ = bytes.Cut(name[:n], []byte{0})
	if m.typ == describeSender {
		d.senders[m.sender] = string(name)
	} else if kind := slices.Index(typeNames[:], string(name)); kind >= 0 {
		d.types[m.sender] = Kind(kind)
	} else {
		d.types[m.sender] = unknown
	}
	d.early = slices.DeleteFunc(d.early, func(e earlyMessage) bool {
		if e.expired() {
			return true
		}
		if d.described(e.message) {
			_ = d.emit(e.message) // a bad datagram is no reason to end the stream
			return true
		}
		return false
	})
	return nil
}

func (d *Decoder) described(m message) bool {
	_, sender := d.senders[m.sender]
	_, typ := d.types[m.typ]
	return sender && typ
}

func (e earlyMessage) expired() bool { return time.Since(e.arrival) > earlyLife }

func (d *Decoder) keepEarly(m message) {
	if len(d.early) == maxEarly && d.early[0].expired() {
		d.early = slices.DeleteFunc(d.early, earlyMessage.expired)
	}
	if len(d.early) < maxEarly && len(m.payload) <= MaxDatagram {
		m.payload = bytes.Clone(m.payload)
		d.early = append(d.early, earlyMessage{m, time.Now()})
	}
}
