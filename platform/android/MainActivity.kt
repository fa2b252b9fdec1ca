package dev.dioxus.main

import android.content.ContentProvider
import android.content.ContentValues
import android.content.Intent
import android.database.MatrixCursor
import android.net.Uri
import android.os.Bundle
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import android.view.KeyEvent
import android.view.WindowManager
import android.webkit.JavascriptInterface
import android.webkit.WebView
import android.widget.Toast
import androidx.activity.result.contract.ActivityResultContracts
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File
import java.io.IOException

typealias BuildConfig = app.pnakotic.BuildConfig

private const val SHARED = "shared.json"

/** What only the activity can do: Back, the screen's timeout, safe areas, files and the share sheet. */
class MainActivity : WryActivity() {
    private var page: WebView? = null
    private var textToSave = ""

    private val chooseWhereToSave =
        registerForActivityResult(ActivityResultContracts.CreateDocument("application/json")) { place ->
            try {
                place?.let { contentResolver.openOutputStream(it) }?.use { it.write(textToSave.toByteArray()) }
            } catch (error: IOException) {
                Toast.makeText(this, error.localizedMessage, Toast.LENGTH_LONG).show()
            }
        }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        // From Android 15 an app is drawn under the system's bars, and not every web view reports them.
        ViewCompat.setOnApplyWindowInsetsListener(findViewById(android.R.id.content)) { view, insets ->
            val covers = WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout()
            val safe = insets.getInsets(covers or WindowInsetsCompat.Type.ime())
            view.setPadding(safe.left, safe.top, safe.right, safe.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    override fun onWebViewCreate(webView: WebView) {
        page = webView
        webView.addJavascriptInterface(Host(), "PnakoticHost")
    }

    /** Back taps the topmost back button, and leaves the app only from a screen that has none. */
    override fun onKeyDown(keyCode: Int, event: KeyEvent?): Boolean {
        val page = page
        if (keyCode != KeyEvent.KEYCODE_BACK || page == null) return super.onKeyDown(keyCode, event)
        val tapBack = "(() => { const it = [...document.querySelectorAll('.back')].pop(); it?.click(); return !!it })()"
        page.evaluateJavascript(tapBack) { tapped -> if (tapped != "true") moveTaskToBack(true) }
        return true
    }

    private fun share(intent: Intent) = runOnUiThread { startActivity(Intent.createChooser(intent, null)) }

    /** Called by `assets/page.js`. */
    inner class Host {
        @JavascriptInterface
        fun keepAwake(on: Boolean) = runOnUiThread {
            val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
            if (on) window.addFlags(flag) else window.clearFlags(flag)
        }

        @JavascriptInterface
        fun saveFile(name: String, text: String) = runOnUiThread {
            textToSave = text
            chooseWhereToSave.launch(name)
        }

        @JavascriptInterface
        fun shareFile(name: String, text: String) {
            File(cacheDir, SHARED).writeText(text)
            val address = Uri.parse("content://$packageName.files/$name")
            val intent = Intent(Intent.ACTION_SEND).setType("application/json").putExtra(Intent.EXTRA_STREAM, address)
            share(intent.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION))
        }

        @JavascriptInterface
        fun shareLink(link: String) = share(Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, link))
    }
}

/** Lends the one exported file to the share sheet. FileProvider would need a resource that `dx` cannot add. */
class SharedFile : ContentProvider() {
    private val file get() = File(context!!.cacheDir, SHARED)

    override fun onCreate() = true
    override fun getType(uri: Uri) = "application/json"
    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor = ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY)
    override fun query(uri: Uri, columns: Array<String>?, where: String?, values: Array<String>?, order: String?) =
        MatrixCursor(arrayOf(OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE)).apply { addRow(listOf(uri.lastPathSegment, file.length())) }
    override fun insert(uri: Uri, row: ContentValues?): Uri? = null
    override fun update(uri: Uri, row: ContentValues?, where: String?, values: Array<String>?) = 0
    override fun delete(uri: Uri, where: String?, values: Array<String>?) = 0
}
