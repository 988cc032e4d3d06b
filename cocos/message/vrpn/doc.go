// Package vrpn reads trackers, buttons and analogs from VRPN servers, in pure Go.
//
// [Open] adds remote devices to a [device.Manager], and keeps them connected. Their
// reports arrive on the topics of package device. [Serve] starts a small server that
// simulates devices or replays a recording, for tests and demonstrations.
//
// A browser has no sockets, so there both return [errors.ErrUnsupported].
package vrpn
