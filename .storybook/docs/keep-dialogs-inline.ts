/**
 * On a docs page, a dialog that is open from the start stands in its story instead of covering
 * the page. One that the reader opens, from within its story, is modal as ever.
 */
export function keepDialogsInline(): void {
  const { showModal } = HTMLDialogElement.prototype
  HTMLDialogElement.prototype.showModal = function () {
    const story = this.closest('.docs-story')
    if (story && !story.contains(document.activeElement)) this.open = true
    else showModal.call(this)
  }
}
