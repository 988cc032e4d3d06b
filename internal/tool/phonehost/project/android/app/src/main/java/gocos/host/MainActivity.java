package gocos.host;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.graphics.Insets;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;
import android.window.OnBackInvokedDispatcher;

import java.io.File;

import gocos.mobile.Mobile;
import gocos.mobile.Platform;

/** Shows the game, and tells it what Android says. */
public class MainActivity extends Activity implements Platform {
    private GameView view;
    private MemoryWatch memory;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        // The view comes first: it gives Go the context that starting the game needs.
        view = new GameView(this);
        try {
            Mobile.start(new File(getFilesDir(), "saves").getPath(), this);
        } catch (Exception e) {
            throw new IllegalStateException("the game cannot start", e);
        }
        view.setOnApplyWindowInsetsListener((v, insets) -> {
            forwardInsets(insets);
            return v.onApplyWindowInsets(insets);
        });
        setContentView(view);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        memory = new MemoryWatch(view);

        if (Build.VERSION.SDK_INT >= 28) {
            WindowManager.LayoutParams layout = getWindow().getAttributes();
            layout.layoutInDisplayCutoutMode = WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            getWindow().setAttributes(layout);
        }
        if (Build.VERSION.SDK_INT >= 33) {
            getOnBackInvokedDispatcher().registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, Mobile::back);
        }
    }

    private static void forwardInsets(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets covered = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            Mobile.setSafeInsets(covered.left, covered.top, covered.right, covered.bottom);
        } else if (Build.VERSION.SDK_INT >= 28 && insets.getDisplayCutout() != null) {
            DisplayCutout notch = insets.getDisplayCutout();
            Mobile.setSafeInsets(notch.getSafeInsetLeft(), notch.getSafeInsetTop(), notch.getSafeInsetRight(), notch.getSafeInsetBottom());
        } else {
            Mobile.setSafeInsets(0, 0, 0, 0);
        }
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            hideSystemBars();
        }
    }

    private void hideSystemBars() {
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
            WindowInsetsController bars = getWindow().getInsetsController();
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }

    // The view swallows every key that reaches it.
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        int key = event.getKeyCode();
        if (event.isSystem() && key != KeyEvent.KEYCODE_BACK && key != KeyEvent.KEYCODE_MENU) {
            return false; // The window then gives it to Android, as it must the volume and media keys.
        }
        // Before Android 13 Back is a key.
        if (Build.VERSION.SDK_INT >= 33 || key != KeyEvent.KEYCODE_BACK) {
            return super.dispatchKeyEvent(event);
        }
        if (event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled()) {
            Mobile.back();
        }
        return true;
    }

    @Override
    protected void onPause() {
        super.onPause();
        Mobile.setInBackground(true);
        memory.stop();
        view.saveAndSuspend();
    }

    @Override
    protected void onResume() {
        super.onResume();
        view.resumeGame();
        Mobile.setInBackground(false);
        memory.start();
    }

    @Override
    public void onTrimMemory(int level) {
        super.onTrimMemory(level);
        // The higher levels say only that the game is out of sight, and come whenever it is left.
        if (level == TRIM_MEMORY_RUNNING_LOW || level == TRIM_MEMORY_RUNNING_CRITICAL) {
            Mobile.warnLowMemory();
        } else {
            memory.check();
        }
    }

    @Override
    public void leave() {
        runOnUiThread(() -> moveTaskToBack(true));
    }

    /** Runs a native method for the game. Every call must get one reply, now or later. */
    @Override
    public void call(long ticket, String method, String argument) {
        runOnUiThread(() -> {
            switch (method) {
                case "deviceName":
                    Mobile.reply(ticket, Build.MODEL, "");
                    break;
                case "openLink":
                    openLink(ticket, argument);
                    break;
                default:
                    Mobile.reply(ticket, "", "there is no such method; add it to MainActivity.java");
            }
        });
    }

    private void openLink(long ticket, String link) {
        try {
            startActivity(new Intent(Intent.ACTION_VIEW, Uri.parse(link)));
            Mobile.reply(ticket, "", "");
        } catch (ActivityNotFoundException e) {
            Mobile.reply(ticket, "", "no app can open the link");
        }
    }
}
