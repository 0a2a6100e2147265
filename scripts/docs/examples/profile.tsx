import {
  useErrorMessage,
  useProfileForm,
  useProfilePicture,
  useProfilePictures,
  useSetProfilePicture,
  useUpdateProfile,
} from '@casino/hooks'
import { TextField } from './parts/text-field.js'

// useProfileForm
export function ProfileForm() {
  const form = useProfileForm()
  return (
    <form {...form.props}>
      <TextField label="Apelido" field={form.field('nickname')} />
      <TextField label="Celular" field={form.field('phone')} />
      <p role="status">{form.isSuccess && 'Dados salvos.'}</p>
      <p role="alert">{form.error}</p>
      <button type="submit">Salvar</button>
    </form>
  )
}

// useProfilePicture
export function Avatar() {
  const { data: picture } = useProfilePicture()
  return <img src={picture?.url ?? '/avatar.svg'} alt="" />
}

// useProfilePictures, useSetProfilePicture
export function PicturePicker() {
  const { data } = useProfilePictures()
  const { mutate } = useSetProfilePicture()
  if (!data) return null
  return [...data.female, ...data.male].map(({ id, url }, index) => (
    <button key={id} type="button" onClick={() => mutate({ pictureId: id })}>
      <img src={url} alt={`Avatar ${index + 1}`} />
    </button>
  ))
}

// useUpdateProfile
export function Nickname() {
  const { mutate, error } = useUpdateProfile()
  const errorMessage = useErrorMessage()
  return (
    <>
      <input
        aria-label="Apelido"
        onBlur={({ target }) => target.value && mutate({ nickname: target.value })}
      />
      {error && <p role="alert">{errorMessage(error)}</p>}
    </>
  )
}
