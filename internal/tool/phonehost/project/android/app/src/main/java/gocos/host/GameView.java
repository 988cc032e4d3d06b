package gocos.host;

import android.content.Context;
import android.os.SystemClock;
import android.view.MotionEvent;

import gocos.mobile.EbitenView;

/** Ebitengine's view, with what it leaves to the app. */
class GameView extends EbitenView {
    // Android allows an activity half a second to pause.
    private static final long SAVE_MILLISECONDS = 400;

    GameView(Context context) {
        super(context);
    }

    // Left to itself the view would only log this, and stand frozen.
    @Override
    protected void onErrorOnGameUpdate(Exception e) {
        throw new IllegalStateException("the game stopped", e);
    }

    // A Back swipe cancels the touches. Ebitengine ignores that, and would hold them down for good.
    @Override
    public boolean onTouchEvent(MotionEvent event) {
        if (event.getActionMasked() != MotionEvent.ACTION_CANCEL) {
            return super.onTouchEvent(event);
        }
        // Each finger lifts in an event of its own, as Ebitengine takes any others in one to be down.
        for (int i = 0; i < event.getPointerCount(); i++) {
            MotionEvent.PointerProperties[] finger = {new MotionEvent.PointerProperties()};
            MotionEvent.PointerCoords[] place = {new MotionEvent.PointerCoords()};
            event.getPointerProperties(i, finger[0]);
            event.getPointerCoords(i, place[0]);
            MotionEvent lift = MotionEvent.obtain(event.getDownTime(), event.getEventTime(), MotionEvent.ACTION_UP,
                    1, finger, place, 0, 0, 1, 1, event.getDeviceId(), 0, event.getSource(), 0);
            super.onTouchEvent(lift);
            lift.recycle();
        }
        return true;
    }

    /**
     * Suspends the game with a copy of its textures. Without one, Ebitengine ends the process if Android
     * then takes the GPU's memory, or makes a new activity. The copy is made in the next frame.
     */
    void saveAndSuspend() {
        saveGPUResources();
        long deadline = SystemClock.uptimeMillis() + SAVE_MILLISECONDS;
        while (!areGPUResourcesSaved() && SystemClock.uptimeMillis() < deadline) {
            SystemClock.sleep(4);
        }
        suspendGame();
    }
}
