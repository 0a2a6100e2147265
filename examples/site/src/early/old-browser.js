// Shows the message for a browser that can't run the site. It asks for the newest things that the
// site can't do without, not for a version: many browsers don't tell theirs truly.
if (
  !(window.CSSLayerBlockRule && window.HTMLDialogElement && Object.hasOwn && [].at && [].findLast)
) {
  document.getElementById('root').style.display = 'none'
  document.getElementById('old-browser').removeAttribute('hidden')
}
