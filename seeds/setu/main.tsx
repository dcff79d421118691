// Setu, the practice portal that is drawn by a component library (Ant Design), as many real ones are.
import { Alert, ConfigProvider, Layout, Menu, Typography } from 'antd';
import { useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { ClaimDetails } from './ClaimDetails';
import { ClaimGrid } from './ClaimGrid';
import { CLAIMS } from './claim';
import { NewClaim } from './NewClaim';

const MENU = [
  { key: 'claims', label: <a href="#claims">Claims</a> },
  { key: 'new', label: <a href="#new">New claim</a> },
  { key: 'all', label: <a href="/">All practice pages</a> },
];

function onNavigation(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

function Portal() {
  const place = useSyncExternalStore(onNavigation, () => location.hash.slice(1) || 'claims');
  const claim = CLAIMS.find(({ id }) => id === place);
  return (
    <Layout style={{ minHeight: '100vh' }}>
      <Alert
        banner
        title="SYNTHETIC practice portal. The brand, the patients and the decisions are invented. No insurer runs it."
      />
      <Layout.Header style={{ display: 'flex', alignItems: 'center', gap: 24, paddingInline: 24 }}>
        <Typography.Text strong style={{ color: 'white', whiteSpace: 'nowrap' }}>
          Setu Provider Hub
        </Typography.Text>
        <Menu theme="dark" mode="horizontal" selectedKeys={[place]} items={MENU} style={{ flex: 1, minWidth: 0 }} />
      </Layout.Header>
      <Layout.Content style={{ padding: 24 }}>
        {claim ? <ClaimDetails claim={claim} /> : place === 'new' ? <NewClaim /> : <ClaimGrid />}
      </Layout.Content>
    </Layout>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <ConfigProvider theme={{ token: { colorPrimary: '#0b6e6e' } }}>
    <Portal />
  </ConfigProvider>,
);
