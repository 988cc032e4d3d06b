package gocos.host;

import android.app.ActivityManager;
import android.view.View;

import gocos.mobile.Mobile;

/** Warns the game when memory runs short. Since Android 14, an app in front must ask. */
class MemoryWatch implements Runnable {
    private static final long INTERVAL_MILLISECONDS = 5000;

    private final View view;
    private final ActivityManager.MemoryInfo memory = new ActivityManager.MemoryInfo();

    MemoryWatch(View view) {
        this.view = view;
    }

    void start() {
        view.postDelayed(this, INTERVAL_MILLISECONDS);
    }

    void stop() {
        view.removeCallbacks(this);
    }

    @Override
    public void run() {
        check();
        start();
    }

    /** Warns once for each shortage. */
    void check() {
        boolean wasLow = memory.lowMemory;
        view.getContext().getSystemService(ActivityManager.class).getMemoryInfo(memory);
        if (memory.lowMemory && !wasLow) {
            Mobile.warnLowMemory();
        }
    }
}
