from django.urls import path

from accounts.views import account, links, sessions, users

urlpatterns = [
    path("sign-in/", sessions.sign_in, name="sign-in"),
    path("sign-up/", sessions.sign_up, name="sign-up"),
    path("sign-out/", sessions.sign_out, name="sign-out"),
    path("welcome/<slug:key>/", links.first_account, name="first-account"),
    path("sign-in/<slug:key>/", links.sign_in_link, name="sign-in-link"),
    path("reset/<slug:key>/", links.reset_password, name="reset-password"),
    path("account/", account.account, name="account"),
    path("account/name/", account.rename, name="account-name"),
    path("account/password/", account.change_password, name="account-password"),
    path("account/tokens/", account.create_token, name="create-token"),
    path("account/tokens/<id:token_id>/revoke/", account.revoke_token, name="revoke-token"),
    path("users/", users.users, name="users"),
    path("users/<id:user_id>/", users.set_suspended, name="set-suspended"),
    path("users/<id:user_id>/reset-link/", users.issue_reset_link, name="issue-reset-link"),
]
